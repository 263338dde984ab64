interface Props {
  label: string;
  folder?: boolean;
  multiple?: boolean;
  accept?: string;
  onPick(files: File[]): void;
}

export function FilePicker({ label, folder, multiple, accept, onPick }: Props) {
  return (
    <label className="button file-picker">
      {label}
      <input
        type="file"
        {...{ multiple, accept, webkitdirectory: folder ? '' : undefined }}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Clear the input, or choosing the same file again would fire no event.
          target.value = '';
          if (files.length > 0) onPick(files);
        }}
      />
    </label>
  );
}
