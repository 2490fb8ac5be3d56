allowBuilds:
  esbuild: false
  msw: false
permissions:
  ai:
    skills: false
# pnpm would install these optional peers here too. They are large, and the fixtures that need them bring their own.
overrides:
  "route-canary>@anthropic-ai/claude-agent-sdk": "-"
  "route-canary>@mastra/core": "-"
  "route-canary>@modelcontextprotocol/client": "-"
  "route-canary>@modelcontextprotocol/server": "-"
  "route-canary>@openai/agents": "-"
