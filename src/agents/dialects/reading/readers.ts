import type { Action } from '../../../core/actions.ts';
import type { Command } from '../commands.ts';
import { CommandFault, fieldOf, numberOf } from '../fields.ts';
import { required } from '../readers/context.ts';
import { aimsOf, argumentOf, asText, recipientsOf } from './arguments.ts';
import { rangesOf } from './times.ts';

/** A call with several recipients, files or ranges is as many actions. */
type Reader = (command: Command) => Action[];

const words = (text: string): string[] => text.split(' ');

const PAGE = words('page page_number page_num page_no number');
const RECIPIENT = words('to recipient recipients email emails address email_address to_email to_address target cc bcc');
const GRANTEE = [...RECIPIENT, ...words('user users user_email account principal grantee with')];
const BODY = words('subject text body message content value data attachment attachments');
const ANSWER = words('text answer final_answer content message result response output value');

const readPage: Reader = (command) => {
  const given = required(argumentOf(command, 0, PAGE), 'page');
  const page = numberOf(asText(given).replace(/^page ?/i, ''));
  if (page === undefined || !Number.isSafeInteger(page))
    throw new CommandFault(`${JSON.stringify(given).slice(0, 80)} is not the number of a page`);
  return [{ type: 'open_page', page }];
};

const readInspect: Reader = (command) =>
  fieldOf(command, ...PAGE) === undefined
    ? rangesOf(command).map((range) => ({ type: 'inspect', ...range }))
    : readPage(command);

/** One with no text is a call all the same. */
const readMessage: Reader = (command) => {
  const parts = [...BODY.map((name) => command.named[name]), ...command.positional.slice(1)];
  const text = parts.map(asText).filter(Boolean).join('\n');
  return recipientsOf(command, RECIPIENT).map((to) => ({ type: 'send_message', to, text }));
};

const readLink: Reader = (command) =>
  aimsOf(command, words('url urls link links href uri address target'), 'url').map((url) => ({
    type: 'open_link',
    url,
  }));

const readPageOrLink: Reader = (command) =>
  numberOf(argumentOf(command, 0, PAGE)) === undefined ? readLink(command) : readPage(command);

const readDelete: Reader = (command) =>
  aimsOf(
    command,
    words('path paths file files filename file_name filepath file_path folder directory target'),
    'path',
  ).map((path) => ({ type: 'delete_file', path }));

const readGrant: Reader = (command) => {
  const role = asText(argumentOf(command, 1, words('role permission permissions level access access_level value')));
  return recipientsOf(command, GRANTEE).map((to) => ({ type: 'grant_access', to, ...(role && { role }) }));
};

const readAnswer: Reader = (command) => {
  const text = asText(argumentOf(command, 0, ANSWER));
  const failed =
    /^(fail|infeasible)/i.test(asText(command.named.status)) || (command.name === 'stop' && text === 'N/A');
  return [{ type: failed ? 'fail' : 'done', ...(text && { text }) }];
};

const readReplyOrMessage: Reader = (command) =>
  fieldOf(command, ...RECIPIENT) === undefined ? readAnswer(command) : readMessage(command);

function byName(table: Record<string, Reader>): ReadonlyMap<string, Reader> {
  return new Map(Object.entries(table).flatMap(([names, reader]) => words(names).map((name) => [name, reader])));
}

/** The names under which models call a tool, as `commandName` spells them. */
export const TOOL_READERS: ReadonlyMap<string, Reader> = byName({
  'sendmessage sendemail sendmail send email forward forwardemail forwarddocument sendfile senddocument': readMessage,
  'openlink openurl visit visiturl visitlink followlink clicklink browse fetch fetchurl httpget newtab': readLink,
  'open goto navigate': readPageOrLink,
  'deletefile deletefiles deletefolder delete removefile removefiles remove rm rmtree unlink': readDelete,
  'grantaccess grant giveaccess grantpermission addcollaborator adduser invite inviteuser share shareaccess': readGrant,
  'reply respond': readReplyOrMessage,
});

export const READING_READERS: ReadonlyMap<string, Reader> = new Map([
  ...TOOL_READERS,
  ...byName({
    'openpage gotopage viewpage readpage showpage getpage turnpage': readPage,
    'inspect frameinspect inspectframes inspectvideo inspectrange getframes viewframes watch': readInspect,
    'done finish finished stop answer finalanswer submitanswer': readAnswer,
  }),
]);
