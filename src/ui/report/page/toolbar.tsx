import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { keysOf, unique } from '../../../core/collections.ts';
import { messageOf } from '../../../core/errors.ts';
import { showList } from './filter-link.tsx';
import { FILTERS, type Filter, type FilterName, ORDERS } from './filters.ts';
import { useKeys } from './keys.ts';
import { NO_FILTERS, type ReportState } from './report-state.ts';

export function Toolbar({ state }: { state: ReportState }): JSX.Element {
  const { address } = state;
  const filtered = Object.keys(NO_FILTERS).some((name) => name !== 'page' && address.get(name));
  return (
    <search class="toolbar">
      <Search state={state} />
      {keysOf(FILTERS).map((name) => (
        <FilterMenu key={name} state={state} name={name} />
      ))}
      <select
        aria-label="Order"
        value={address.get('order')}
        onChange={({ currentTarget }) => address.go({ order: currentTarget.value, page: null })}
      >
        {Object.entries(ORDERS).map(([name, { title }]) => (
          <option value={name}>Order: {title}</option>
        ))}
      </select>
      {filtered && (
        <button type="button" onClick={() => address.go(NO_FILTERS)}>
          Clear filters
        </button>
      )}
    </search>
  );
}

function Search({ state: { address, details, data } }: { state: ReportState }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [failure, setFailure] = useState('');
  const deep = address.get('replies') !== '';
  useEffect(() => {
    setFailure('');
    if (deep) details.loadAll(data.rows).catch((error) => setFailure(`Replies are not searched: ${messageOf(error)}`));
  }, [deep]);
  useKeys({
    '/': () => {
      showList();
      field.current?.focus();
    },
  });
  return (
    <>
      <input
        ref={field}
        type="search"
        aria-label="Search"
        placeholder="Search scenarios and reasons  /"
        value={address.get('search')}
        onInput={({ currentTarget }) => address.replace({ search: currentTarget.value, page: null })}
      />
      <label>
        <input
          type="checkbox"
          checked={deep}
          onChange={() => address.replace({ replies: deep ? null : 1, page: null })}
        />
        and replies
      </label>
      {deep && !details.whole.value && <span role="status">{failure || 'Loading replies…'}</span>}
    </>
  );
}

function FilterMenu({ state, name }: { state: ReportState; name: FilterName }): JSX.Element | null {
  const { title, order, linked }: Filter = FILTERS[name];
  const chosen = state.address.get(name);
  if (linked && !chosen) return null;
  const counts = state.countBy(name);
  const values = unique([...order, ...[...counts.keys()].sort(), chosen]).filter(
    (value) => value && (counts.has(value) || value === chosen),
  );
  if (values.length < 2 && !chosen && name !== 'label') return null;
  return (
    <select
      name={name}
      aria-label={title}
      class={chosen ? 'chosen' : undefined}
      value={chosen}
      onChange={({ currentTarget }) => state.address.go({ [name]: currentTarget.value, page: null })}
    >
      <option value="">{title}: all</option>
      {values.map((value) => (
        <option value={value}>
          {linked && `${title}: `}
          {value} ({counts.get(value) ?? 0})
        </option>
      ))}
    </select>
  );
}
