// The types of `keylight/include/…`, whose modules are imported only for their effect.
export {};
