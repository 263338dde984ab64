import type { ImageBlock } from '../../agent/messages.ts';

export function Picture({ image: { source } }: { image: ImageBlock }) {
  const safe = /^image\/(png|jpeg|gif|webp)$/.test(source.media_type);
  return safe ? (
    <img
      className="picture"
      alt="An image in the conversation"
      src={`data:${source.media_type};base64,${source.data}`}
    />
  ) : null;
}
