import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { exportJWK, generateKeyPair, type JWTPayload, SignJWT } from "jose";
import Provider from "oidc-provider";
import { onTestFinished } from "vitest";

const CLIENT = { id: "gateway-client", secret: "client-secret/value" };
const SCOPES = "read write";

async function newKey(kid: string) {
  const { privateKey } = await generateKeyPair("RS256", { extractable: true });
  return { kid, privateKey, jwk: { ...(await exportJWK(privateKey)), kid } };
}

/** Starts a real OAuth server on loopback, which issues JWT access tokens for `audience` and rotates refresh tokens. */
export async function startIssuer(audience: string, lifetimeSeconds = 600) {
  const paths: string[] = [];
  const server = createServer((request, response) => {
    paths.push(request.url ?? "");
    void provider.callback()(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  let key = await newKey("key-0");
  const providerFor = ({ jwk }: typeof key) =>
    new Provider(url, {
      jwks: { keys: [jwk] },
      clients: [
        {
          client_id: CLIENT.id,
          client_secret: CLIENT.secret,
          grant_types: ["client_credentials", "refresh_token", "authorization_code"],
          redirect_uris: [`${url}/back`],
        },
      ],
      rotateRefreshToken: true,
      findAccount: (_context, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
      ttl: {
        ClientCredentials: lifetimeSeconds,
        AccessToken: lifetimeSeconds,
        RefreshToken: 600,
        Grant: 600,
        IdToken: 600,
      },
      features: {
        devInteractions: { enabled: false },
        clientCredentials: { enabled: true },
        resourceIndicators: {
          defaultResource: () => audience,
          useGrantedResource: () => true,
          getResourceServerInfo: () => ({ scope: SCOPES, audience, accessTokenFormat: "jwt" }),
        },
      },
    });
  let provider = providerFor(key);

  return {
    url,
    client: CLIENT,
    server,
    /** How many requests a path has had. */
    requestsTo: (path: string) => paths.filter((seen) => seen === path).length,
    /** Replaces the signing key. */
    async rotate() {
      key = await newKey(`${key.kid}+`);
      provider = providerFor(key);
    },
    /** A token with the current key and any claims, for what the server would never issue. */
    sign: (claims: JWTPayload) =>
      new SignJWT({ iss: url, aud: audience, sub: "ann", exp: Date.now() / 1000 + 600, ...claims })
        .setProtectedHeader({ alg: "RS256", kid: key.kid })
        .sign(key.privateKey),
    /** The refresh token that a person's sign-in would have given. */
    async refreshToken() {
      const scope = "openid offline_access";
      const grant = new provider.Grant({ accountId: "ann", clientId: CLIENT.id });
      grant.addOIDCScope(scope);
      grant.addResourceScope(audience, SCOPES);
      const client = await provider.Client.find(CLIENT.id);
      if (!client) throw new Error("The client is not registered.");
      const fields = {
        client,
        accountId: "ann",
        grantId: await grant.save(),
        gty: "authorization_code",
        resource: audience,
      };
      return new provider.RefreshToken({ ...fields, scope: `${scope} ${SCOPES}` }).save();
    },
  };
}
