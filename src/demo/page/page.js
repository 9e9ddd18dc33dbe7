// A small client for the messages that the bot sends. It knows Discord's shapes, and nothing of Moo's.

/**
 * @typedef {{ id: string, username: string }} User
 * @typedef {{ label: string, value: string, description?: string, default?: boolean }} Choice
 * @typedef {{ type: number, custom_id?: string, label?: string, style?: number, url?: string,
 *   placeholder?: string, options?: Choice[], components?: Component[], component?: Component,
 *   html?: string, value?: string, max_length?: number }} Component
 * @typedef {{ title?: string, color?: number, footer?: { text: string }, image?: object }} Embed
 * @typedef {{ embeds?: Embed[], components?: Component[],
 *   attachments?: { filename: string, description?: string, url: string }[] }} Body
 * @typedef {{ id: string, channel: string, asker: User?, isPrivate: boolean, body: Body?,
 *   content: string, descriptions: string[] }} Message
 * @typedef {{ id: string, type: number, name: string, description: string, options?: Option[],
 *   description_localizations?: Record<string, string>, required?: boolean, autocomplete?: boolean,
 *   choices?: { name: string, value: string | number, name_localizations?: Record<string, string> }[],
 *   min_value?: number, max_value?: number, max_length?: number, contexts?: number[],
 *   default_member_permissions?: string }} Option
 * @typedef {{ name: string, parent: Option, command: Option }} Command
 * @typedef {{ now: number, channel: string, bot: User, people: User[], isAdmin: boolean,
 *   languages: string[][], labels: Record<string, string>, commands: Option[], messages: Message[],
 *   refusals: string[] }} View
 * @typedef {{ type: number, data: { custom_id: string, title: string, components: Component[],
 *   choices: { value: string }[] } }} Callback
 */

const Kind = { command: 2, press: 3, suggest: 4, submit: 5 };
const Type = { integer: 4, boolean: 5, user: 6, channel: 7, role: 8, file: 11 };
const FORM = 9;
const ROLE = { id: "3", name: "players", mentionable: true };

/** @param {string} id */
const element = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
const [log, line] = [element("log"), element("line")];
const saved = JSON.parse(sessionStorage.getItem("choices") ?? "{}");
const dark = matchMedia("(prefers-color-scheme: dark)").matches;
/** @type {{ person: string, locale: string, isDirect: boolean, dark: boolean, phone: boolean }} */
const own = { person: "101", locale: "en", isDirect: false, dark, phone: false, ...saved };
/** @type {View} */
let view;
let [latestRefresh, directsSeen, refusalsSeen, chosen] = [0, 0, 0, 0];

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} properties
 * @param {...(Node | string | false | null | undefined)} children Strings stay text.
 */
function make(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children.flatMap((child) => child || []));
  return made;
}

/** @param {string} text */
function warn(text) {
  Object.assign(element("alert"), { textContent: text, hidden: !text });
}

/** @param {string} path @param {object} [json] */
async function post(path, json) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(path, { method: "POST", headers, body: JSON.stringify(json) });
  return response.ok ? response.json() : null;
}

/** @param {number} kind @param {object} data @param {string} [message] @returns {Promise<Callback?>} */
async function interact(kind, data, message) {
  const from = { person: Number(own.person), is_direct: own.isDirect, locale: own.locale };
  const callback = await post("/interactions", { ...from, kind, data, message });
  if (kind === Kind.suggest) return callback;
  warn(callback ? "" : view.labels["demo-unanswered"]);
  if (callback?.type === FORM) openForm(callback.data, message);
  await refresh();
  return callback;
}

/** @type {Record<string, Promise<{ image: string }>>} */
const emojis = {};

/** @param {string} text A time, a mention, an emoji or a command, without its brackets. */
function fillTag(text) {
  const [head, value, style] = text.split(":");
  if (!head) {
    const picture = make("img", { className: "emoji", alt: value });
    emojis[style] ??= fetch(`/emojis/${style}`).then((got) => got.json());
    emojis[style].then(({ image }) => picture.setAttribute("src", image));
    return picture;
  }
  if (head === "t") {
    const date = new Date(Number(value) * 1000);
    const shown = style === "R" ? relative(date) : date.toLocaleTimeString(own.locale, { timeStyle: "short" });
    return make("time", { title: date.toLocaleString(own.locale) }, shown);
  }
  if (head.startsWith("/")) {
    return make("button", { className: "mention", onclick: () => type(`${head} `) }, head);
  }
  const person = view.people.find(({ id }) => text === `@${id}`)?.username;
  return make("span", { className: "mention" }, head[0] === "#" ? "#general" : `@${person ?? ROLE.name}`);
}

/** @param {Date} date */
function relative(date) {
  const minutes = (date.getTime() - view.now) / 60000;
  const [size, unit] = /** @type {const} */ ([[1440, "day"], [60, "hour"]])
    .find(([size]) => Math.abs(minutes) >= size) ?? [1, "minute"];
  return new Intl.RelativeTimeFormat(own.locale).format(Math.round(minutes / size), unit);
}

/** @param {string} html The server made it from markdown, and escaped all else. */
function markdown(html) {
  const block = make("div", { className: "markdown", innerHTML: html });
  for (const parent of block.querySelectorAll(":not(code)")) {
    for (const text of [...parent.childNodes].filter((node) => node instanceof Text)) {
      const pieces = text.data.split(/\ue000([^>]*)>/);
      text.replaceWith(...pieces.map((piece, index) => (index % 2 ? fillTag(piece) : piece)));
    }
  }
  return block;
}

/** @param {Component} component @param {string} message */
function drawComponent({ type, custom_id, label, style, url, placeholder, options }, message) {
  /** @param {string[]} [values] */
  const press = (values) => interact(Kind.press, { custom_id, component_type: type, values }, message);
  if (url) return make("span", { className: "link", title: url }, `${label} ↗`);
  if (type === 2) return make("button", { className: `style-${style}`, name: custom_id, onclick: () => press() }, label);
  const choices = options ?? [{ label: "#general", value: view.channel }];
  const menu = make("details", {}, make("summary", {}, choices.find((one) => one.default)?.label ?? placeholder));
  /** @param {Choice} choice */
  const item = ({ label, value, description }) => {
    const onclick = () => menu.toggleAttribute("open") || press([value]);
    return make("button", { onclick }, label, make("small", {}, description));
  };
  menu.append(make("div", { className: "choices" }, ...choices.map(item)));
  return menu;
}

/** @param {Message} message */
function drawMessage({ id, asker, isPrivate, body, content, descriptions }) {
  const [file] = body?.attachments ?? [];
  const embeds = (body?.embeds ?? []).map(({ title, color, footer, image }, index) => {
    const embed = make("div", { className: "embed" }, title && make("strong", {}, title),
      markdown(descriptions[index]), image && make("img", { src: file.url, alt: file.description }),
      footer && make("small", { innerText: footer.text }));
    embed.style.borderColor = `#${(color ?? 0).toString(16).padStart(6, "0")}`;
    return embed;
  });
  const rows = (body?.components ?? []).map(({ components = [] }) =>
    make("div", { className: "row" }, ...components.map((one) => drawComponent(one, id))));
  const isLoose = file && !body?.embeds?.some((embed) => embed.image);
  return make("article", { id }, make("span", { className: "avatar", ariaHidden: "true" }, "🐮"), make("div", {},
    make("p", {}, make("strong", {}, "Moo "), asker && make("small", {}, `↩ ${asker.username}`)),
    body ? content && markdown(content) : view.labels["demo-thinking"], ...embeds,
    isLoose && make("a", { className: "link", href: file.url, download: file.filename }, `📎 ${file.filename}`),
    ...rows, isPrivate && make("small", {}, `👁 ${view.labels["demo-private"]}`)));
}

/** Only a message that has changed is drawn again, so that the focus and open menus stay. */
function drawLog() {
  const messages = view.messages.filter(({ channel }) => (channel !== view.channel) === own.isDirect);
  const wasAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 60;
  const [last, focused] = [log.lastElementChild?.id, document.activeElement];
  const drawn = messages.map((message) => {
    const version = JSON.stringify([message, own.locale, Math.floor(view.now / 60000)]);
    const old = document.getElementById(message.id);
    if (old?.dataset.version === version) return old;
    const fresh = drawMessage(message);
    fresh.dataset.version = version;
    const hadFocus = old?.contains(focused);
    old?.replaceWith(fresh);
    const buttons = [...fresh.querySelectorAll("button")];
    if (hadFocus) (buttons.find(({ name }) => name === focused?.getAttribute("name")) ?? buttons[0])?.focus();
    return fresh;
  });
  for (const old of [...log.children]) if (!drawn.some((kept) => kept === old)) old.remove();
  drawn.forEach((one, index) => {
    if (log.children[index] !== one) log.insertBefore(one, log.children[index] ?? null);
  });
  if (!drawn.length) log.append(make("p", { id: "empty" }, view.labels["demo-no-messages"]));
  const newest = drawn.at(-1);
  if (wasAtEnd || newest?.id !== last) log.scrollTop = log.scrollHeight;
  // A press that brings a new message carries on there.
  if (newest?.id !== last && (log.contains(focused) || !focused?.isConnected)) newest?.querySelector("button")?.focus();
}

async function refresh() {
  const turn = ++latestRefresh;
  const fresh = await fetch(`/view/${own.person}/${own.locale}`).then((got) => got.json(), () => null);
  if (turn !== latestRefresh) return;
  if (!fresh) return warn(view?.labels["demo-stopped"]);
  view = fresh;
  sessionStorage.setItem("choices", JSON.stringify(own));
  document.documentElement.lang = own.locale;
  for (const one of document.querySelectorAll("[data-label]")) {
    const label = view.labels[one.getAttribute("data-label") ?? ""];
    if (one.textContent !== label) one.textContent = label;
  }
  line.placeholder = line.ariaLabel = view.labels["demo-type"];
  element("clock").textContent = new Date(view.now).toLocaleString(own.locale, { dateStyle: "full", timeStyle: "short" });
  const directs = view.messages.filter(({ channel }) => channel !== view.channel).length;
  directsSeen = own.isDirect ? directs : Math.min(directs, directsSeen);
  Object.assign(element("direct"), { ariaPressed: `${own.isDirect}`, className: directs > directsSeen ? "unread" : "" });
  element("channel").ariaPressed = `${!own.isDirect}`;
  for (const why of view.refusals.slice(refusalsSeen)) warn(`${view.labels["demo-refused"]} ${why}`);
  refusalsSeen = view.refusals.length;
  drawLog();
}

/** @param {string} title @param {Node[]} parts @param {() => unknown} submit */
function openDialog(title, parts, submit) {
  const cancel = make("button", { type: "button", onclick: () => dialog.close() }, view.labels["button-cancel"]);
  const buttons = make("div", { className: "row" }, cancel, make("button", { className: "style-1" }, view.labels["demo-send"]));
  const form = make("form", { method: "dialog", onsubmit: () => void submit() }, make("h2", { id: "dialog-title" }, title));
  form.append(...parts, buttons);
  dialog.replaceChildren(form);
  dialog.showModal();
}

/** @param {Callback["data"]} form @param {string} [message] */
function openForm({ title, custom_id, components }, message) {
  const { label, component: box } = components.find((part) => part.component) ?? {};
  const { placeholder, value = "", max_length: maxLength } = box ?? {};
  const input = make("input", { required: true, autofocus: true, autocomplete: "off", placeholder, value, maxLength });
  const texts = components.flatMap(({ html }) => (html ? [markdown(html)] : []));
  openDialog(title, [...texts, make("label", {}, label, input)], () => {
    const component = { type: 4, custom_id: box?.custom_id, value: input.value };
    interact(Kind.submit, { custom_id, components: [{ type: 18, component }] }, message);
  });
}

/** @param {Record<string, string> | undefined} texts */
const localized = (texts) => Object.entries(texts ?? {}).find(([locale]) => locale.startsWith(own.locale))?.[1];
/** @param {Option} option */
const describe = (option) => localized(option.description_localizations) ?? option.description;

/** @returns {Command[]} Those that fit what is typed, among all that this person may use here. */
function matchingCommands() {
  const typed = line.value.trimStart().toLowerCase();
  const all = view.commands
    .filter((parent) => parent.contexts?.includes(Number(own.isDirect)))
    .filter((parent) => view.isAdmin || !parent.default_member_permissions)
    .flatMap((parent) => (parent.options ?? []).map((command) => ({ name: `/${parent.name} ${command.name}`, parent, command })));
  const named = all.filter(({ name }) => `${typed} `.startsWith(`${name} `));
  return named.length ? named : all.filter(({ name }) => typed && name.includes(typed.replace(/^\//, "")));
}

function drawCommands() {
  const commands = matchingCommands();
  chosen = (chosen + commands.length) % commands.length || 0;
  const items = commands.map((one, index) => make("li", {}, make("button",
    { type: "button", id: `command-${index}`, tabIndex: -1, className: index === chosen ? "chosen" : "", onclick: () => useCommand(one) },
    one.name, make("small", {}, describe(one.command)))));
  Object.assign(element("commands"), { hidden: !items.length }).replaceChildren(...items);
  line.ariaExpanded = `${items.length > 0}`;
  line.setAttribute("aria-activedescendant", `command-${chosen}`);
  items[chosen]?.scrollIntoView({ block: "nearest" });
}

/** @param {string} text */
function type(text) {
  [line.value, chosen] = [text, 0];
  line.focus();
  drawCommands();
}

/** @param {Option} option @param {(typed: string) => Promise<Callback?>} suggest */
function drawOption(option, suggest) {
  const { name, type, required = false, choices } = option;
  /** @type {Record<number, string[][]>} */
  const fixed = {
    [Type.boolean]: [["true", "True"], ["false", "False"]],
    [Type.user]: [...view.people, view.bot].map(({ id, username }) => [id, username]),
    [Type.channel]: [[view.channel, "#general"]],
    [Type.role]: [[ROLE.id, `@${ROLE.name}`]],
  };
  const pairs = choices?.length ? choices.map((one) => [`${one.value}`, localized(one.name_localizations) ?? one.name]) : fixed[type];
  if (pairs) {
    return make("select", { name, required }, ...[["", ""], ...pairs].map(([value, text]) => make("option", { value }, text)));
  }
  const kind = type === Type.file ? "file" : type === Type.integer ? "number" : "text";
  const limits = { min: `${option.min_value ?? ""}`, max: `${option.max_value ?? ""}`, maxLength: option.max_length ?? 6000 };
  const input = make("input", { name, required, type: kind, autocomplete: "off", ...limits });
  if (option.autocomplete) {
    input.setAttribute("list", `suggestions-${name}`);
    input.onfocus = input.oninput = async () => {
      const offered = (await suggest(input.value))?.data.choices ?? [];
      input.list?.replaceChildren(...offered.map(({ value }) => make("option", { value })));
    };
  }
  return input;
}

/** Text after the command's name goes to its first option. @param {Command} used */
function useCommand({ name, parent, command }) {
  const rest = line.value.trimStart().toLowerCase().startsWith(name) ? line.value.trim().slice(name.length).trim() : "";
  const declared = command.options ?? [];
  /** @param {number} kind @param {object[]} options @param {object} [resolved] */
  const send = (kind, options, resolved) =>
    interact(kind, { id: parent.id, name: parent.name, type: 1, options: [{ name: command.name, type: 1, options }], resolved });
  const inputs = declared.map((option) =>
    drawOption(option, (value) => send(Kind.suggest, [{ name: option.name, type: option.type, value, focused: true }])));
  const submit = async () => {
    /** @type {Record<string, Record<string, object | undefined>>} */
    const resolved = { users: {}, channels: {}, roles: {}, attachments: {} };
    const options = [];
    for (const [index, { name, type }] of declared.entries()) {
      const input = inputs[index];
      const file = input instanceof HTMLInputElement ? input.files?.[0] : undefined;
      let text = input.value;
      if (!text) continue;
      if (file) {
        const response = await fetch("/files", { method: "POST", body: file }).catch(() => null);
        if (!response?.ok) return warn(`${view.labels["demo-refused"]} ${file.name} > 10 MiB`);
        const stored = await response.json();
        text = stored.id;
        resolved.attachments[text] = { ...stored, filename: file.name, size: file.size };
      }
      if (type === Type.user) resolved.users[text] = [...view.people, view.bot].find(({ id }) => id === text);
      if (type === Type.channel) resolved.channels[text] = { id: text, type: 0 };
      if (type === Type.role) resolved.roles[text] = ROLE;
      options.push({ name, type, value: type === Type.integer ? Number(text) : type === Type.boolean ? text === "true" : text });
    }
    await send(Kind.command, options, resolved);
  };
  type("");
  if (rest && inputs[0]?.type !== "file" && inputs[0]) inputs[0].value = rest;
  if (!inputs.length || (inputs[0].value && inputs.every((input) => input.checkValidity()))) return submit();
  const fields = declared.map((option, index) => make("label", {}, option.name + (option.required ? " *" : ""),
    inputs[index], make("datalist", { id: `suggestions-${option.name}` }), make("small", {}, describe(option))));
  openDialog(name, fields, submit);
}

line.oninput = () => type(line.value);
line.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Escape") type("");
  if (!step) return;
  event.preventDefault();
  chosen += step;
  drawCommands();
});
element("composer").onsubmit = (event) => {
  event.preventDefault();
  const command = matchingCommands()[chosen];
  command ? useCommand(command) : warn(view.labels["demo-type"]);
};
// Enter sends a command from its menus too, and `/` begins one from anywhere.
dialog.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.target instanceof HTMLSelectElement)) return;
  event.preventDefault();
  event.target.form?.requestSubmit();
});
document.onkeydown = ({ key, target }) => {
  if (key === "/" && !dialog.open && target !== line) line.focus();
};
element("next-day").onclick = async () => {
  element("next-day").disabled = true;
  await post("/next-day").finally(() => element("next-day").toggleAttribute("disabled"));
  element("next-day").focus();
  await refresh();
};

/** @param {Partial<typeof own>} change */
async function choose(change) {
  Object.assign(own, change);
  if (change.locale) await post(`/language/${change.locale}`);
  await refresh();
}

await refresh();
const { people, languages } = /** @type {View} */ (await (await fetch("/view/101/en")).json());
element("person").append(...people.map(({ id, username }) => make("option", { value: id }, username)));
element("locale").append(...languages.map(([value, name]) => make("option", { value }, name)));
for (const key of /** @type {const} */ (["person", "locale"])) {
  Object.assign(element(key), { value: own[key], onchange: () => choose({ [key]: element(key).value }) });
}
for (const key of /** @type {const} */ (["dark", "phone"])) {
  Object.assign(element(key), { checked: own[key], onchange: () => choose({ [key]: element(key).checked }) });
}
element("channel").onclick = () => choose({ isDirect: false });
element("direct").onclick = () => choose({ isDirect: true });
setInterval(refresh, 700);
line.focus();
