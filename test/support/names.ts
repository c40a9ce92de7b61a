export const NAMES = "Ann Bob Cat Dan Eve Fay Gus Hal Ivy Jon Kim Lou Max Ned Ola Pam Quin Rex Sue Tom".split(" ");
