/** The one element that the markup describes. */
export function html(markup: string): HTMLElement {
  const template = document.createElement("template");
  template.innerHTML = markup.trim();
  return document.adoptNode(template.content.firstElementChild as HTMLElement);
}

export const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
