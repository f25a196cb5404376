export const COLLABORATION = ['unstated', 'open', 'busy', 'closed'] as const;

export const PROFILE_LIMITS = { headlineLength: 120, skills: 20, skillLength: 40, descriptionLength: 2000 };

/** What a person tells everyone else who is signed in. */
export interface Profile {
  headline: string;
  collaboration: (typeof COLLABORATION)[number];
  skills: string[];
  description: string;
}

/** Drops blanks and repeats, whatever their letter case, and keeps the order. */
export function tidySkills(skills: readonly string[]): string[] {
  const folded = skills.map((skill) => skill.toLowerCase());
  return skills.filter((skill, index) => skill !== '' && folded.indexOf(skill.toLowerCase()) === index);
}
