export const endsSentence = (text: string) =>
  /[.!?:…。．！？：]["'”’»)\]」』）]?\d?$/.test(text.slice(-4));

export const startsInLowerCase = (text: string) => /^\p{Ll}/u.test(text);
