/** A problem that the person at the terminal can fix. It is printed as one line, with no stack. */
export class Failure extends Error {}
