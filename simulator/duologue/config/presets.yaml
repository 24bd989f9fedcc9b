# Public companion APIs, from their documentation. Untried against the services.
nomi:
  base_url: https://api.nomi.ai/v1
  keeps_memory: true
  max_message_chars: 400
  variables: {key: "{{env.NOMI_API_KEY}}"}
  http:
    headers: {Authorization: "{{key}}"}
    send: {url: "/nomis/{{nomi_id}}/chat", body: {messageText: "{{message}}"}, reply: replyMessage.text}
    errors:
      - {contains: NoReply, means: unknown}
      - {contains: NomiStillResponding, means: busy}
      - {contains: TooManyRequests, means: busy}
      - {contains: LimitExceeded, means: rejected}
kindroid:
  base_url: https://api.kindroid.ai/v1
  keeps_memory: true
  variables: {key: "{{env.KINDROID_API_KEY}}", greeting: Hi., wipe_cascaded: false}
  http:
    headers: {Authorization: "Bearer {{key}}"}
    reset:
      - url: /chat-break
        body: {ai_id: "{{ai_id}}", greeting: "{{greeting}}", wipe_cascaded: "{{wipe_cascaded}}"}
    send: {url: /send-message, body: {ai_id: "{{ai_id}}", message: "{{message}}"}}
    history:
      url: /get-chat-messages
      query: {ai_id: "{{ai_id}}", limit: "100", start_after_timestamp: "{{opened_ms}}"}
      role: sender_type || sender
      text: message
