// Describes elements with `h`, and makes the document match while reusing what is there.

/** @typedef {Record<string, any>} Props */
/** @typedef {{ selector: string, props: Props, children: (VNode | string)[] }} VNode */
/** @typedef {VNode | string | number | false | null | undefined | Children} Child */
/** @typedef {Child[]} Children */

const SVG_TAGS = new Set(["svg", "use", "path"]);
/** Props that steer drawing, or that are not plain attributes. */
const SPECIAL = new Set(["key", "kind", "class", "style", "value", "checked", "ondrawn"]);

/** @type {WeakMap<Node, VNode>} */
const drawnFrom = new WeakMap();

/**
 * An element with a `key` stays the same element wherever it moves to. One without is reused for a
 * sibling with the same selector and `kind`. `ondrawn` is given the element once all is in place.
 * @param {string} selector a tag and its fixed classes, such as "p.prompt"
 * @param {Props} [props]
 * @param {Children} children
 * @returns {VNode}
 */
export function h(selector, props = {}, ...children) {
  return { selector, props, children: flatten(children) };
}

/**
 * @param {Children} children
 * @returns {(VNode | string)[]}
 */
function flatten(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return flatten(child);
    if (typeof child === "number") return String(child);
    return child || [];
  });
}

export class Renderer {
  /** @type {Map<string, Element>} */
  #keyed = new Map();
  /** @type {Map<string, Element>} */
  #keyedBefore = new Map();
  /** @type {(() => void)[]} */
  #whenDrawn = [];

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    root.replaceChildren();
  }

  /** @param {Child} content */
  draw(content) {
    this.#keyedBefore = this.#keyed;
    this.#keyed = new Map();
    this.#fill(this.root, flatten([content]));
    for (const call of this.#whenDrawn.splice(0)) call();
  }

  /**
   * @param {Element} parent
   * @param {(VNode | string)[]} children
   */
  #fill(parent, children) {
    const spare = [...parent.childNodes].filter((node) => !drawnFrom.get(node)?.props.key);
    const nodes = children.map((child) =>
      typeof child === "string" ? textFor(child, spare) : this.#elementFor(child, spare),
    );
    for (const node of [...parent.childNodes]) if (!nodes.includes(node)) node.remove();
    nodes.forEach((node, at) => {
      if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
    });
  }

  /**
   * @param {VNode} vnode
   * @param {ChildNode[]} spare
   * @returns {ChildNode}
   */
  #elementFor(vnode, spare) {
    const { key, kind, ondrawn } = vnode.props;
    const fits = (/** @type {Node} */ node) => {
      const old = drawnFrom.get(node);
      return old?.selector === vnode.selector && old.props.kind === kind;
    };
    const old = key ? this.#keyedBefore.get(key) : takeFirst(spare, fits);
    const element = old instanceof Element && fits(old) ? old : create(vnode.selector);
    if (key) {
      this.#keyedBefore.delete(key);
      this.#keyed.set(key, element);
    }
    this.#fill(element, vnode.children);
    applyProps(/** @type {HTMLInputElement} */ (element), vnode);
    if (ondrawn) this.#whenDrawn.push(() => ondrawn(element));
    return element;
  }
}

/**
 * @param {ChildNode[]} nodes
 * @param {(node: ChildNode) => boolean} fits
 */
function takeFirst(nodes, fits) {
  const at = nodes.findIndex(fits);
  return at < 0 ? undefined : nodes.splice(at, 1)[0];
}

/**
 * @param {string} text
 * @param {ChildNode[]} spare
 */
function textFor(text, spare) {
  const node = takeFirst(spare, (each) => each instanceof Text) ?? new Text();
  if (node.nodeValue !== text) node.nodeValue = text;
  return node;
}

/** @param {string} selector */
function create(selector) {
  const [tag] = selector.split(".");
  return SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
}

/**
 * @param {HTMLInputElement} element
 * @param {VNode} vnode
 */
function applyProps(element, vnode) {
  const { props } = vnode;
  const before = drawnFrom.get(element)?.props ?? {};
  drawnFrom.set(element, vnode);
  for (const name of Object.keys({ ...before, ...props })) {
    if (SPECIAL.has(name) || props[name] === before[name]) continue;
    if (name.startsWith("on")) Object.assign(element, { [name]: props[name] || null });
    else setAttribute(element, name, props[name]);
  }
  const classes = [...vnode.selector.split(".").slice(1), props.class].flat().filter(Boolean);
  setAttribute(element, "class", classes.join(" ") || null);
  // The content security policy allows styles to be set this way, but not as an attribute.
  for (const name of Object.keys({ ...before.style, ...props.style })) {
    element.style.setProperty(name, props.style?.[name] ?? null);
  }
  if ("value" in props && element.value !== String(props.value)) element.value = props.value;
  if ("checked" in props) element.checked = props.checked;
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {unknown} value
 */
function setAttribute(element, name, value) {
  const isFlag = typeof value === "boolean" && !name.startsWith("aria-");
  if (isFlag) element.toggleAttribute(name, value);
  else if (value === null || value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}
