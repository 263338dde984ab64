import { extname } from 'pathe';

/** Claude Code's Read judges by the file's name alone. It was recorded refusing each of these. */
const BINARY_EXTENSIONS = new Set(
  `7z a apk avi avif bin bmp bz2 class dat data db deb dll dmg doc docx dylib eot exe feather flac
  gz heic ico idx iso jar lib lockb mkv mov mp3 mp4 msi node npy npz o obj odt ogg otf parquet
  pickle ppt pptx psd pyc pyo rar rlib rpm so sqlite sqlite3 tar tgz tif tiff ttf war wasm wav webm
  whl woff woff2 xls xlsx xz zip zst`.split(/\s+/),
);

export function hasBinaryExtension(path: string): boolean {
  return BINARY_EXTENSIONS.has(extname(path).slice(1).toLowerCase());
}
