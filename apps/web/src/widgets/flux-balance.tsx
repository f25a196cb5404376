export default function FluxBalance() {
  return null;
}
