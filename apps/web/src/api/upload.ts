import { FileRef } from "@retinue/contracts";
import { requestError } from "./client.ts";
import { apiUrl } from "./tab-workspace.ts";

/** `fetch` cannot report the progress of an upload. */
export function postFile(
  request: XMLHttpRequest,
  file: File,
  onProgress: (fraction: number) => void,
): Promise<FileRef> {
  return new Promise((resolve, reject) => {
    request.open("POST", apiUrl("/files"));
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => onProgress(total === 0 ? 0 : loaded / total);
    request.onloadend = () => {
      const stored = FileRef.safeParse(request.response);
      if (stored.success) resolve(stored.data);
      else reject(requestError(request.response));
    };
    const form = new FormData();
    form.append("file", file);
    request.send(form);
  });
}
