export { default } from '../../build/extended/keylight.wasm.gz';
