create view media.format (name, extension, mime) as
values ('avif', 'avif', 'image/avif'), ('webp', 'webp', 'image/webp'), ('jpeg', 'jpg', 'image/jpeg');

comment on view media.format is 'The formats that every rendition comes in.';
