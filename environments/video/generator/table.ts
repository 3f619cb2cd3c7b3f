import type { FilmName, Generated } from '../../../src/core/schema/video-task.ts';
import { Dice } from './dice.ts';
import type { Film, Script } from './film.ts';
import { carPark } from './films/car-park.ts';
import { cooking } from './films/cooking.ts';
import { departures } from './films/departures.ts';
import { doorbell } from './films/doorbell.ts';
import { launch } from './films/launch.ts';
import { lecture } from './films/lecture.ts';
import { match } from './films/match.ts';
import { meeting } from './films/meeting.ts';
import { museum } from './films/museum.ts';
import { quiz } from './films/quiz.ts';
import { shopping } from './films/shopping.ts';
import { trailCamera } from './films/trail-camera.ts';
import { warehouse } from './films/warehouse.ts';
import { weather } from './films/weather.ts';

const SCRIPTS: Record<FilmName, Script> = {
  'car-park': carPark,
  cooking,
  departures,
  doorbell,
  launch,
  lecture,
  match,
  meeting,
  museum,
  quiz,
  shopping,
  'trail-camera': trailCamera,
  warehouse,
  weather,
};

export function filmOf({ film, seed }: Generated): Film {
  return SCRIPTS[film](new Dice(`${film}:${seed}`));
}
