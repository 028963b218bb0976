// Stands in for the IndexedDB map in which PyScript caches packages. We install none, and the
// original stops the page from starting wherever IndexedDB is forbidden, broken or slow.
export default class extends Map {
  constructor() {
    super();
  }
  async sync() {}
  async close() {}
}
