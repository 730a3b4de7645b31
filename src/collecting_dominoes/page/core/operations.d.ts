// What each operation of the API takes and answers, read from the generated `openapi.d.ts`.

import type { paths } from "../openapi.d.ts";

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
export type Json = "application/json";
export type JsonLines = "application/x-ndjson";
export type Events = "text/event-stream";

type Field<T, Key> = Key extends keyof T ? NonNullable<T[Key]> : never;
type Operation<M extends Method, P> = Field<Field<paths, P>, Lowercase<M>>;
type Success<M extends Method, P> = Field<Field<Operation<M, P>, "responses">, 200 | 201 | 204>;

/** An answer with no content is read as the JSON `null`. */
type ByMediaType<Response> = Response extends { content: infer Content }
  ? Content
  : Record<Json, null>;

type Read<Content, Media> = Content extends unknown
  ? Content[Extract<keyof Content, Media>]
  : never;

/** What an operation answers with: all of its JSON, one line, or one event. */
export type Answer<M extends Method, P, Media = Json> = Read<ByMediaType<Success<M, P>>, Media>;

/** The paths at which this method is answered in this media type. */
export type Path<M extends Method, Media = Json> = {
  [P in keyof paths]: [Answer<M, P, Media>] extends [never] ? never : P;
}[keyof paths];

/** The paths whose answer can be saved as a file. */
export type FilePath = Path<"GET", string>;

/** The document describes a file as a string. The page sends a `Blob`. */
export type Body<M extends Method, P> =
  Operation<M, P> extends { requestBody: { content: infer Content } }
    ? Content[keyof Content] extends string
      ? Blob
      : Content[keyof Content]
    : never;

/** An option that is forbidden if it has no type, and optional if all of its fields are. */
type Option<Name extends string, T> = [T] extends [never]
  ? { [_ in Name]?: never }
  : object extends T
    ? { [_ in Name]?: T }
    : { [_ in Name]: T };

type Parameters<M extends Method, P, Place> = Field<Field<Operation<M, P>, "parameters">, Place>;

/** A part of the page's own address is text, and the API says if it is no number. */
type OrText<T> = { [Name in keyof T]: T[Name] | string };

export type CommonOptions = {
  /** A seat's token. */
  token?: string | null;
  signal?: AbortSignal;
  /** "low" if the screen can be used without the answer. */
  priority?: RequestPriority;
};

export type Options<M extends Method, P> = CommonOptions &
  Option<"params", OrText<Parameters<M, P, "path">>> &
  Option<"query", Parameters<M, P, "query">> &
  Option<"headers", Parameters<M, P, "header">> &
  ([Body<M, P>] extends [never] ? { body?: never } : { body: Body<M, P> });

/** The last argument of a call, which may be left out if nothing in it is required. */
export type Arguments<M extends Method, P> =
  object extends Options<M, P> ? [options?: Options<M, P>] : [options: Options<M, P>];

/** The options of any operation, as the client reads them. */
export type AnyOptions = CommonOptions & {
  params?: object;
  query?: object;
  headers?: object;
  body?: unknown;
};
