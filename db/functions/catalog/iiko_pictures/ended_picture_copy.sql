create view catalog.ended_picture_copy as
with unfinished as (
    select
        d.id,
        bool_and(d.state = 'DOWNLOADED' and coalesce(f.state, 'DELETED') not in ('PENDING', 'PROCESSING'))
            over (partition by d.product_id, d.option_id) as has_ended
    from catalog.drafted_picture as d
    left join media.file as f on d.file_id = f.id
    where d.is_under_way
)

select id from unfinished
where has_ended;

comment on view catalog.ended_picture_copy is
'Copies that wait only to be attached. A product''s sizes end together, so that chance picks no main image.';
