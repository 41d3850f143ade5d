export { startBuilderChat, suggestText } from "./chats.ts";
