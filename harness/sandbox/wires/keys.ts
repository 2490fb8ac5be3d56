export const dummyKey = "route-canary-not-a-key";

const keyNames = [
  "AI_GATEWAY_API_KEY",
  "ANTHROPIC_API_KEY",
  "AWS_ACCESS_KEY_ID",
  "AWS_SECRET_ACCESS_KEY",
  "AZURE_API_KEY",
  "AZURE_OPENAI_API_KEY",
  "CEREBRAS_API_KEY",
  "DEEPINFRA_API_KEY",
  "DEEPSEEK_API_KEY",
  "FIREWORKS_API_KEY",
  "GEMINI_API_KEY",
  "GOOGLE_API_KEY",
  "GOOGLE_GENERATIVE_AI_API_KEY",
  "GOOGLE_VERTEX_API_KEY",
  "GROQ_API_KEY",
  "MISTRAL_API_KEY",
  "MOONSHOT_API_KEY",
  "OPENAI_API_KEY",
  "OPENROUTER_API_KEY",
  "PERPLEXITY_API_KEY",
  "TOGETHER_AI_API_KEY",
  "TOGETHER_API_KEY",
  "XAI_API_KEY",
];

/** The environment that provider clients need in order to send a request. None of it opens a real account. */
export const dummyKeys: Record<string, string> = {
  ...Object.fromEntries(keyNames.map((name) => [name, dummyKey])),
  AWS_REGION: "us-east-1",
  AWS_DEFAULT_REGION: "us-east-1",
  AZURE_RESOURCE_NAME: "route-canary",
  AZURE_OPENAI_API_INSTANCE_NAME: "route-canary",
  AZURE_OPENAI_API_DEPLOYMENT_NAME: "route-canary",
  AZURE_OPENAI_API_VERSION: "2024-10-21",
  AZURE_OPENAI_ENDPOINT: "https://route-canary.invalid",
  OPENAI_API_VERSION: "2024-10-21",
  // The AWS and Google credential chains would otherwise end at the cloud's metadata service.
  AWS_EC2_METADATA_DISABLED: "true",
  METADATA_SERVER_DETECTION: "none",
};
