import { homedir } from 'node:os';
import { dirname } from 'node:path';
import { stripVTControlCharacters } from 'node:util';

const CONTROL = /[^\P{Cc}\n\t]/gu;
const CREDENTIALS = /(?<=:\/\/)[^\s/@]+@/g;
const FOLDERS = /(?<=^|[\s'"`(=[]|-[IL])(?:\/[^\s/:'"`]+)+(?=\/)/gm;

/** The log as agents and other people may see it: a file of the project keeps its path, any other only its name. */
export function publicLog(output: string, projectFolder: string): string {
  let log = stripVTControlCharacters(output).replace(CONTROL, '').replace(CREDENTIALS, '');
  log = log.replaceAll(`${projectFolder}/`, '');
  // By name first, because these may hold spaces or end a path.
  for (const folder of [projectFolder, dirname(projectFolder), process.env.PLATFORMIO_CORE_DIR, homedir()])
    if (folder && folder.length > 1) log = log.replaceAll(`${folder}/`, '/…/').replaceAll(folder, '…');
  return log.replace(FOLDERS, '…');
}
