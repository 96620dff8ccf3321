/** Ends the process, with a message, on a Node that the portal does not run on. */
declare function checkNode(): void;
export = checkNode;
