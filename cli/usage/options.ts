// The arguments and options that several commands share.

import { Argument, Option } from 'commander';

export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function modelsArgument(): Argument {
  return new Argument('[models...]', '.ump files or folders (default: the folders in models/)');
}

export function libOption(): Option {
  const help = 'also look here for `use lib:…` (can be repeated)';
  return new Option('--lib <dir>', help).argParser(collect);
}

export function lenientOption(): Option {
  return new Option(
    '--lenient',
    'take a model written for Java, with warnings for what cannot run',
  );
}
