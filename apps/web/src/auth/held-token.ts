/** A link's token waits in this tab's storage, and so in no address, through sign-in, the terms and reloads. */
function heldToken(key: string) {
  return {
    hold: (token: string) => sessionStorage.setItem(key, token),
    read: () => sessionStorage.getItem(key),
    drop: () => sessionStorage.removeItem(key),
  };
}

export const heldPairing = heldToken('pairing');
export const heldInvitation = heldToken('invitation');
/** Where to go after a provider's sign-in. */
export const heldDestination = heldToken('destination');
