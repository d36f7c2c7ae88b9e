/** What a provider takes in one request. Sizes are of a file itself, and not of its base64. */
export interface Provider {
  /** Its models' names, by which it is known behind an OpenAI-compatible server. */
  readonly models?: RegExp;
  readonly callId: RegExp;
  readonly schema: "portable" | "inline";
  /** Whether a user's message may come straight after a tool's result. */
  readonly userAfterResult: boolean;
  /** Whether a user's message must come first, and one side may not speak twice in a row. */
  readonly alternates: boolean;
  /** Whether a reply may carry a name, and text beside its calls. */
  readonly fullReplies: boolean;
  readonly emptyResult: boolean;
  /** The types of file that it takes, and the models that take them, if not all do. */
  readonly types: readonly string[];
  readonly seeing?: RegExp;
  /** Of all files together. */
  readonly maxBytes: number;
  readonly image: {
    readonly maxCount: number;
    readonly maxBytes: number;
    readonly maxSide: number;
    /** A request with more than `count` images may hold none with a side over `maxSide`. */
    readonly many?: { readonly count: number; readonly maxSide: number };
  };
  readonly pdf: { readonly maxCount: number; readonly maxBytes: number; readonly maxPages: number };
  readonly sources: readonly string[];
}

export const PDF = "application/pdf";
const PHOTOS = ["image/png", "image/jpeg"];
const IMAGES = [...PHOTOS, "image/gif", "image/webp"];

/** The strictest of the rows below, but for Mistral's ids, which its own client respells. */
const unknown: Provider = {
  callId: /^[\w-]{1,40}$/,
  schema: "portable",
  userAfterResult: false,
  alternates: false,
  fullReplies: true,
  emptyResult: false,
  types: PHOTOS,
  maxBytes: 14e6,
  image: { maxCount: 8, maxBytes: 3.75e6, maxSide: 8000 },
  pdf: { maxCount: 5, maxBytes: 4.5e6, maxPages: 100 },
  sources: [],
};

const PROBES = "github.com/earendil-works/pi/pull/120, for a third party's probes of the limits on images";

/** None of this has met the live services. Where no source gives a limit, the row has a cautious one. */
export const PROVIDERS = {
  anthropic: {
    ...unknown,
    models: /claude/i,
    callId: /^[\w-]{1,64}$/,
    userAfterResult: true,
    emptyResult: true,
    types: [...IMAGES, PDF],
    maxBytes: 20e6,
    image: { maxCount: 100, maxBytes: 3_932_160, maxSide: 8000, many: { count: 20, maxSide: 2000 } },
    pdf: { maxCount: 100, maxBytes: 20e6, maxPages: 100 },
    sources: ["github.com/anthropics/claude-code/issues/4778 and /24630, for the sides of images", PROBES],
  },
  openai: {
    ...unknown,
    models: /^(openai\/)?(ft:)?(gpt-(?!oss)|chatgpt|o\d|codex|computer-use)/i,
    callId: /^[!-~]{1,40}$/,
    userAfterResult: true,
    emptyResult: true,
    types: [...IMAGES, PDF],
    maxBytes: 20e6,
    image: { maxCount: 500, maxBytes: 15e6, maxSide: 20_000 },
    pdf: { maxCount: 100, maxBytes: 20e6, maxPages: 100 },
    sources: ["The openai package's types, for what each kind of message holds", PROBES],
  },
  gemini: {
    ...unknown,
    models: /gemini/i,
    schema: "inline",
    userAfterResult: true,
    alternates: true,
    emptyResult: true,
    types: [
      ...PHOTOS,
      ...["webp", "heic"].map((name) => `image/${name}`),
      ...["wav", "mpeg", "aiff", "aac", "ogg", "flac", "webm"].map((name) => `audio/${name}`),
      ...["mp4", "mpeg", "quicktime", "webm"].map((name) => `video/${name}`),
      PDF,
    ],
    image: { maxCount: 2000, maxBytes: 14e6, maxSide: 8000 },
    pdf: { maxCount: 100, maxBytes: 14e6, maxPages: 1000 },
    sources: ["The @google/genai package's `Schema` type, for `parameters`", PROBES],
  },
  bedrock: {
    ...unknown,
    callId: /^[\w-]{1,64}$/,
    alternates: true,
    types: [...IMAGES, PDF],
    seeing: /claude|nova-(?!micro)/i,
    image: { maxCount: 20, maxBytes: 3.75e6, maxSide: 8000 },
    sources: ["docs.aws.amazon.com/bedrock/latest/APIReference/API_runtime_Message.html"],
  },
  mistral: {
    ...unknown,
    models: /m[ia](ni|gi)?stral|[mp]ixtral|(code|dev|vox)s?tral/i,
    callId: /^[A-Za-z0-9]{9}$/,
    fullReplies: false,
    types: IMAGES,
    seeing: /pixtral|mistral-(small|medium|large)(?!-24)|m(ini|agi)stral(?!.*-24)/i,
    image: { maxCount: 8, maxBytes: 10e6, maxSide: 8000 },
    sources: ["github.com/mistralai/mistral-common, protocol/instruct/validator.py", PROBES],
  },
  ollama: {
    ...unknown,
    userAfterResult: true,
    emptyResult: true,
    seeing: /llava|vision|vl\b|gemma[34](?!n|:1b|:270m)|llama4|minicpm-v|moondream|mistral-small3\.[1-9]/i,
    sources: ["@langchain/ollama, whose tool messages are strings and whose user messages take images"],
  },
  kimi: {
    ...unknown,
    models: /kimi/i,
    callId: /^[\w.:-]{1,128}$/,
    sources: [
      "github.com/MoonshotAI/kimi-code/pull/2503: it must read its own ids back, dots and colons too",
    ],
  },
  unknown,
} as const satisfies Record<string, Provider>;
