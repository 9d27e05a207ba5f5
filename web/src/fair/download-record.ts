import { transport } from "../transport";
import { download } from "../ui";

export const downloadRecord = (id: string) => download(transport.recordUrl(id), `dorehami-${id}.json`);
