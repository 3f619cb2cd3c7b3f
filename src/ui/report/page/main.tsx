import '../../components/index.css';
import './overview.css';
import './list.css';
import './episode/episode.css';
import { render } from 'preact';
import { DATA_ID, type PageData } from '../data.ts';
import { showList } from './filter-link.tsx';
import { ReportState } from './report-state.ts';
import { RunReport } from './run-report.tsx';
import { TableReport } from './table-report.tsx';

const data: PageData = JSON.parse(document.getElementById(DATA_ID)?.textContent ?? '');
const page = document.createElement('div');
render(data.kind === 'run' ? <RunReport state={new ReportState(data)} /> : <TableReport data={data} />, page);
// Last, so that the plain rates stay if anything above throws.
document.getElementById('app')?.replaceChildren(page);
// A link with filters is a link to the list.
if (document.querySelector('.toolbar .chosen')) showList();
