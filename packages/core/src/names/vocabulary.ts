/** The English that shortening relies on. Whatever is particular to an API is learned from its names. */
const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

export const ARTICLES: ReadonlySet<string> = wordSet("a an the");

/** Articles, prepositions and conjunctions: the first words to go. */
export const LINKS: ReadonlySet<string> = wordSet(`
  a an the about across and as at by for from in into of on onto or per that to upon via with within`);

/** Without one of these, a name would say the opposite. */
export const NEGATIONS: ReadonlySet<string> = wordSet("except never no non not un without");

/** Words that name the action wherever they stand. */
export const VERBS: ReadonlySet<string> = wordSet(`
  abort accept activate add append apply approve assign attach authorize calculate cancel clear close confirm
  convert create deactivate decline decode decrypt delete deny describe destroy detach disable disconnect
  dismiss download edit enable encode encrypt execute expire fetch find generate get increment insert invoke list
  modify move pause publish purge put read redeliver refresh register reject remove rename reopen replace rerun resend
  reset resolve restart restore resume retrieve retry revoke rotate save search send set submit subscribe suspend
  terminate translate unarchive unassign unblock unfollow uninstall unlink unlock unpublish unregister unset
  unstar unsubscribe unsuspend update upload upsert validate verify write`);

/** Words that are as often nouns: one is taken for the action if it leads the name, or there is no verb. */
export const MAYBE_VERBS: ReadonlySet<string> = wordSet(`
  archive block build capture change check clone compare copy count deploy export follow import install invite
  link load lock mark merge open patch ping post query refund render reply request review run schedule share
  show star start stop sync transfer trigger view watch`);
