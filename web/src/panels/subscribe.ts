import { closeOnBackdrop, find, setText } from "../dom";
import { SNIPPETS } from "../snippets";

/** The dialog with code to copy, for the stream options chosen in it. */
export function setUpSubscribeDialog(service: URL, needsToken: boolean): void {
  const dialog = find<HTMLDialogElement>("#subscribe");
  const form = find<HTMLFormElement>("#snippet-form");
  const [code, copy] = [find("#snippet"), find("#copy")];

  const write = () => {
    const options: Record<string, string> = {};
    for (const { name, value, selectedIndex } of form.querySelectorAll("select")) {
      if (selectedIndex > 0) options[name] = value;
    }
    // The page's own token may give images and recordings, so it never goes into code that will be passed round.
    if (needsToken) options.token = "READ_TOKEN";
    const language = new FormData(form).get("language") as keyof typeof SNIPPETS;
    setText(code, SNIPPETS[language](service, options));
    setText(copy, "Copy");
    find("#origin-hint").hidden = language !== "javascript" && language !== "websocket";
  };
  form.addEventListener("change", write);

  find("#token-hint").hidden = !needsToken;
  find("#open-subscribe").addEventListener("click", () => {
    write(); // After Back, the browser restores the options with no event.
    dialog.showModal();
  });
  closeOnBackdrop(dialog);
  copy.addEventListener("click", () => {
    // navigator.clipboard is missing on a plain http address, which is how a phone or a second computer gets here.
    getSelection()?.selectAllChildren(code);
    if (!document.execCommand("copy")) return setText(copy, "Press Ctrl+C");
    getSelection()?.removeAllRanges();
    setText(copy, "Copied");
  });
}
