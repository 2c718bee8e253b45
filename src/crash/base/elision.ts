/** How people mark the place where they have cut lines out. */
import { anyOf, regex } from './patterns.ts';

/** The mark of a boundary where whoever quoted a trace left rows out. */
export const ELIDED = '...';

const DOTS = /\.{2,}|…|(?:\. ){2,}\./;
const CUT = /gap|[Ss]nip(?:ped)?|SNIP|omitted|skipped|elided|truncated|trimmed|removed/;
/** `[[ gap ]]`, `<snip>`, `(12 frames omitted)` and `... 3 more frames ...`. */
const REMARK = regex`(?:(?:\w+ ){0,3}${CUT}|\d+ (?:more )?(?:frames|lines|rows))(?:[ ,:;][^[\]<>]{0,120}?)?`;

export const ELISION = anyOf(
  regex`^[[(<]{0,2} ?(?:${DOTS}|[Ss]nip(?:ped)?|SNIP) ?[\])>]{0,2}$`,
  regex`^(?:[[(<]{1,2}|${DOTS}|-{2,}) ?${REMARK} ?(?:[\])>]{1,2}|${DOTS}|-{2,})$`,
);
