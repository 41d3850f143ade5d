import { embed } from "@retinue/models";
import {
  addDocument,
  chooseEmbeddingModel,
  createCollection,
  deleteCollection,
  deleteDocument,
  demand,
  getCollection,
  getDocument,
  listCollections,
  listDocuments,
  replaceDocument,
  retryDocument,
  searchCollections,
  searchSetup,
  updateCollection,
  usableCollection,
} from "@retinue/workspace";
import { done, route } from "./builders.ts";

const routes = route.knowledge;

export const knowledge = {
  setup: routes.setup.handler(({ context }) => {
    demand(context.actor, { to: "see the providers" });
    return searchSetup(context.actor);
  }),
  chooseModel: routes.chooseModel.handler(({ context, input }) =>
    chooseEmbeddingModel(context.actor, input.embeddingModel, embed),
  ),
  list: routes.list.handler(({ context, input }) => listCollections(context.actor, input)),
  create: routes.create.handler(({ context, input }) => createCollection(context.actor, input)),
  get: routes.get.handler(({ context, input }) => getCollection(context.actor, input.id)),
  update: routes.update.handler(({ context, input: { id, ...patch } }) =>
    updateCollection(context.actor, id, patch),
  ),
  delete: routes.delete.handler(({ context, input }) => done(deleteCollection(context.actor, input.id))),
  search: routes.search.handler(async ({ context: { actor }, input, signal }) => {
    const { id } = await usableCollection(actor, input.id);
    return searchCollections({ ...actor, collectionIds: [id] }, input.query, { embed, signal });
  }),
  documents: routes.documents.handler(({ context, input }) => listDocuments(context.actor, input.id, input)),
  addDocument: routes.addDocument.handler(({ context, input }) =>
    addDocument(context.actor, input.id, input.fileId),
  ),
  document: routes.document.handler(({ context, input }) => getDocument(context.actor, input.id)),
  replaceDocument: routes.replaceDocument.handler(({ context, input }) =>
    replaceDocument(context.actor, input.id, input.fileId),
  ),
  retryDocument: routes.retryDocument.handler(({ context, input }) => retryDocument(context.actor, input.id)),
  deleteDocument: routes.deleteDocument.handler(({ context, input }) =>
    done(deleteDocument(context.actor, input.id)),
  ),
};
