import type { CircleHost } from "../circle-host";
import { request } from "./http";

const circleUrl = (id: string) => `/api/circles/${encodeURIComponent(id)}`;

/** Uses the routes in docs/circles.md. */
export const host: CircleHost = {
  createPlayer: (_, player) => request("/api/players", player),
  me: (token) => request("/api/me", undefined, [token]),
  exportMe: (token) => request("/api/me/export", undefined, [token]),
  aboutMe: (token, command) => request("/api/me/commands", command, [token]),
  createCircle: (token, circle) => request("/api/circles", circle, [token]),
  circle(token, id, season, before) {
    const query = [season && `season=${season}`, before && `before=${before}`].filter(Boolean).join("&");
    return request(`${circleUrl(id)}?${query}`, undefined, [token]);
  },
  aboutCircle: (token, id, command) => request(`${circleUrl(id)}/commands`, command, [token]),
};
