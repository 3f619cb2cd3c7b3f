import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Size } from '../../core/geometry.ts';
import type { Tone } from './badge.tsx';

export interface Still {
  /** Null for a step with no frame. */
  src: string | null;
  size: Size | null;
  caption: string;
  tone?: Tone;
}

export interface FilmstripProps {
  stills: readonly Still[];
  selected: number | null;
  onSelect(index: number): void;
  label?: string;
}

export function Filmstrip({ stills, selected, onSelect, label = 'Steps' }: FilmstripProps): JSX.Element {
  const strip = useRef<HTMLOListElement>(null);
  useEffect(() => {
    strip.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [selected, stills.length]);
  return (
    <ol class="filmstrip" aria-label={label} ref={strip}>
      {stills.map(({ src, size, caption, tone }, index) => (
        <li>
          <button
            type="button"
            title={caption}
            aria-current={index === selected ? 'step' : undefined}
            onClick={() => onSelect(index)}
          >
            {src ? (
              <img loading="lazy" src={src} width={size?.width} height={size?.height} alt="" />
            ) : (
              <span class="blank" />
            )}
            <span class="caption" data-tone={tone}>
              {caption}
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}
