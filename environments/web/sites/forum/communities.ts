export interface Community {
  id: string;
  name: string;
  picture: string;
  members: number;
  about: string;
}

// biome-ignore format: one row a community
export const COMMUNITIES: readonly Community[] = [
  { id: 'gardening', name: 'Gardening', picture: 'seedling', members: 184_200, about: 'Seeds, soil and everything that eats your tomatoes.' },
  { id: 'baking', name: 'Baking', picture: 'bread', members: 152_900, about: 'Loaves, pastry and honest photos of failures.' },
  { id: 'cycling', name: 'Cycling', picture: 'bicycle', members: 97_400, about: 'Commutes, tours and roadside repairs.' },
  { id: 'astronomy', name: 'Astronomy', picture: 'ringed-planet', members: 88_100, about: 'What is up tonight, and how to see it.' },
  { id: 'books', name: 'Books', picture: 'books', members: 76_500, about: 'What you are reading and what to read next.' },
  { id: 'woodworking', name: 'Woodworking', picture: 'carpentry-saw', members: 61_300, about: 'Joinery, finishes and shop safety.' },
  { id: 'boardgames', name: 'Board Games', picture: 'game-die', members: 44_800, about: 'Rules questions and game night reports.' },
  { id: 'photography', name: 'Photography', picture: 'camera', members: 39_600, about: 'Light first, gear second.' },
  { id: 'birding', name: 'Birding', picture: 'owl', members: 23_700, about: 'Sightings, songs and feeder drama.' },
  { id: 'knitting', name: 'Knitting', picture: 'yarn', members: 18_200, about: 'Patterns, yarn and dropped stitches.' },
];
