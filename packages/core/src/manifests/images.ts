/**
 * Finds the images that objects name. Operands start pods of their own, so beside a container's `image` there are
 * variables such as `IMPORTER_IMAGE`, settings such as `sidecarImage`, the URLs of disks, and the tags of image streams.
 */
import { isList, isObject } from '../object/json.ts';

const DISK_URL = 'docker://';
/** An annotation or a default in a schema is pulled by nobody. */
const PASSED_OVER = ['metadata', 'openAPIV3Schema'];

function replaced(value: unknown, key: string, change: (image: string) => string): unknown {
  if (typeof value === 'string') {
    if (value.startsWith(DISK_URL)) return DISK_URL + change(value.slice(DISK_URL.length));
    return /image$/i.test(key) && value !== '' ? change(value) : value;
  }
  if (isList(value)) return value.map((item) => replaced(item, '', change));
  if (!isObject(value) || PASSED_OVER.includes(key)) return value;
  const meaningOf = (field: string): string => {
    if (field === 'name' && value.kind === 'DockerImage') return 'image';
    return field === 'value' && typeof value.name === 'string' ? value.name : field;
  };
  return Object.fromEntries(
    Object.entries(value).map(([field, part]) => [field, replaced(part, meaningOf(field), change)]),
  );
}

/** A copy of the JSON, with each image in it changed. */
export function replaceImages<T>(value: T, change: (image: string) => string): T {
  return replaced(value, '', change) as T;
}

export function imagesIn(value: unknown): string[] {
  const found: string[] = [];
  replaceImages(value, (image) => {
    found.push(image);
    return image;
  });
  return found;
}
