// An application's whole part in its users' sign-ins: the credentials, and one route.
import { oauthCredential } from "@namepack/http";
import { googleCredential } from "@namepack/packs/google";

export const CLIENT = {
  clientId: "agent",
  clientSecret: "hunter2",
  redirectUrl: "http://127.0.0.1:9/callback",
};

export function credentials(store, issuer) {
  return {
    google: googleCredential({
      ...CLIENT,
      store,
      authorizeUrl: `${issuer}/auth`,
      tokenUrl: `${issuer}/token`,
    }),
    // Its addresses come from the API's description.
    notes: oauthCredential({ ...CLIENT, store, id: ({ user }) => `notes:${user}` }),
  };
}
