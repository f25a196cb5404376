/** What a new project starts as. */
export const EXAMPLE = `PROJECT { name: Blink }
MCU { selected: uno }
MODULE led { pin: 13; blink: 500ms }
`;
