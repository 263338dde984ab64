import ReactMarkdown, { type Components } from 'react-markdown';

const heading: Components['h1'] = ({ children }) => (
  <p>
    <strong>{children}</strong>
  </p>
);

/**
 * A model's text is untrusted. So HTML is shown as text, an image is replaced by its description,
 * and a link shows its address.
 */
const COMPONENTS: Components = {
  img: ({ alt }) => <span>[image: {alt}]</span>,
  a: ({ children, href }) => (
    <span>
      {children} {children !== href && <code>{href}</code>}
    </span>
  ),
  ...{ h1: heading, h2: heading, h3: heading, h4: heading, h5: heading, h6: heading },
};

export default function Markdown({ text }: { text: string }) {
  return (
    <div className="markdown">
      <ReactMarkdown components={COMPONENTS}>{text}</ReactMarkdown>
    </div>
  );
}
