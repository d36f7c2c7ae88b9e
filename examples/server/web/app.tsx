import useSWR from "swr";
import { isManager } from "../agent/staff.js";
import { fetchMe } from "./api.js";
import { Chat } from "./chat/chat.js";
import { Inbox } from "./inbox/inbox.js";
import { Alert, Working } from "./notices.js";
import { useRoute } from "./route.js";
import { Sidebar } from "./sidebar.js";
import { errorText } from "./text.js";

export function App() {
  const { data: me, error } = useSWR("me", fetchMe, { refreshInterval: 0 });
  const { isInbox, thread } = useRoute();

  if (!me) {
    return (
      <main className="welcome">
        <h1>Acme Support</h1>
        {me === null && (
          <a className="button primary" href="/login">
            Log in
          </a>
        )}
        {me === undefined && (error ? <Alert>{errorText(error)}</Alert> : <Working>Loading</Working>)}
      </main>
    );
  }
  return (
    <div className="app" key={me.identity}>
      <Sidebar me={me} />
      {isInbox && isManager(me) ? <Inbox me={me} /> : <Chat me={me} threadId={thread} />}
    </div>
  );
}
