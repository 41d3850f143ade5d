export { attachedCollections } from "./attached.ts";
export {
  createCollection,
  deleteCollection,
  getCollection,
  listCollections,
  updateCollection,
  usableCollection,
} from "./collections.ts";
export * from "./documents.ts";
export { chooseEmbeddingModel, searchSetup } from "./embedding-model.ts";
export {
  type Claim,
  ClaimLost,
  claimDocument,
  failDocument,
  goLive,
  offerDueDocuments,
  releaseClaim,
  removeDeleted,
  renewClaim,
  updateClaimed,
} from "./ingestion/claims.ts";
export { embedPassages } from "./ingestion/embeddings.ts";
export { type NewPassage, removeStalePassages, settleIndex, storePassages } from "./ingestion/passages.ts";
export { searchCollections } from "./search/search.ts";
