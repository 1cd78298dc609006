create view media.missing_rendition with (security_invoker) as
select p.*
from media.planned_rendition as p
where not exists (
    select 1 from media.rendition as r
    where (r.file_id, r.preset, r.recipe) = (p.file_id, p.preset, p.recipe)
);

comment on view media.missing_rendition is
'What is planned and not yet made. Any older rendition serves meanwhile.';

grant select on media.missing_rendition to vitrina_admin;
