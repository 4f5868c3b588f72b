// Builds the program and exports its site once, before any test starts.

export { exportSite as default } from "./servers.js";
