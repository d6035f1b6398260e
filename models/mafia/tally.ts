// Counts votes.

/** Those who share the highest number of votes. A null is no vote. */
export function mostVoted<Candidate>(votes: readonly (Candidate | null)[]): Candidate[] {
  const counts = new Map<Candidate, number>();
  for (const vote of votes) if (vote !== null) counts.set(vote, (counts.get(vote) ?? 0) + 1);
  const most = Math.max(...counts.values());
  return [...counts.keys()].filter((candidate) => counts.get(candidate) === most);
}
