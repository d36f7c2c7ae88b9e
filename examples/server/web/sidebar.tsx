import useSWR from "swr";
import { type Staff, isManager } from "../agent/staff.js";
import { client } from "./api.js";
import { useInbox } from "./inbox/use-inbox.js";
import { INBOX, chatLink, useRoute } from "./route.js";

const current = (isCurrent: boolean) => (isCurrent ? "page" : undefined);

function InboxLink() {
  const count = useInbox().data?.length ?? 0;
  return (
    <a href={INBOX} aria-current={current(useRoute().isInbox)}>
      Inbox {count > 0 && <span className="count">{count}</span>}
    </a>
  );
}

/** At a phone's width this is a bar at the top, and the conversations open as a popover. */
export function Sidebar({ me }: { me: Staff }) {
  const route = useRoute();
  const { data: threads = [] } = useSWR(
    ["threads", me.identity, route.thread],
    () =>
      client.threads.search({
        metadata: { owner: me.identity },
        sortBy: "updated_at",
        limit: 30,
        select: ["thread_id", "metadata", "status"],
      }),
    { keepPreviousData: true },
  );

  return (
    <header className="sidebar">
      <strong className="brand">Acme Support</strong>
      <nav aria-label="Main">
        <a href={chatLink()} aria-current={current(!route.isInbox && !route.thread)}>
          New chat
        </a>
        {isManager(me) && <InboxLink />}
        <button type="button" popoverTarget="history">
          History
        </button>
      </nav>
      <nav id="history" popover="auto" aria-label="Conversations">
        <h2>{threads.length > 0 ? "Conversations" : "No conversations yet"}</h2>
        {threads.map(({ thread_id, metadata, status }) => (
          <a
            key={thread_id}
            href={chatLink(thread_id)}
            aria-current={current(thread_id === route.thread)}
            onClick={() => document.getElementById("history")?.hidePopover()}
          >
            <span className="title">{typeof metadata?.title === "string" ? metadata.title : "Untitled"}</span>
            {status === "interrupted" && <span className="dot" role="img" aria-label="Waiting" />}
          </a>
        ))}
      </nav>
      <a className="me" href="/login" aria-label={`${me.display_name}: switch user`}>
        <span className="avatar">{me.display_name[0]}</span>
        <span className="name">
          {me.display_name} <small>Switch user</small>
        </span>
      </a>
    </header>
  );
}
