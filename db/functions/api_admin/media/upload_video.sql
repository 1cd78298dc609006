create function api_admin.upload_video(bytea)
returns jsonb
language sql
as $$
    select platform.require('catalog.write');
    select jsonb_build_object('id', media.receive_upload($1, 'video', media.uploaded_name()));
$$;

comment on function api_admin.upload_video is
'Takes an MP4 or WebM as the body, and an optional ?name=. Its first frame becomes its poster.';

grant execute on function api_admin.upload_video to vitrina_admin;
