/** The language of files and the shell. Model-written. */
export const FILES = `
folder, directory, dir
ls > list directory
mkdir > create directory
cat, head, tail > read file
rm > delete
mv > move
cp > copy
disk, local, filesystem, file system
tree, structure, hierarchy, layout, recursive, nested
size, big, large, bytes, how big, space
size, modified, timestamp, permissions > info, metadata
content, text, body
file, document, attachment
glob, wildcard, pattern, regex, extension
image, picture, photo, pic, png, jpg
image, audio, video > media
subfolder, subdirectory, desktop, downloads, home directory, workspace, root > directory, path
lines, first lines, last lines > read, file, text
skeleton, outline, organized, organised > tree, structure
logo, icon, screenshot, drawing, diagram, scan > image
sound, mp3, wav, mp4 > audio, media
computer, laptop, machine, my mac, hard drive, locally, on disk > file, directory, local
touch > create file, write file
append, prepend, line, typo, snippet > edit file
wc, less, bat > read file
pwd, cwd, cd, working directory, current directory
chmod, chown, mtime, ctime > permission, info
printenv, dotenv > environment variable
ps, top, htop > process
curl, wget > fetch, request, url
listen, voice memo, recording, watch video > audio, media
`;
