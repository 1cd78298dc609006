create view code_batches with (security_invoker) as
select
    b.*,
    (
        select count(*) from pricing.code as c
        where c.batch_id = b.id and c.is_used
    ) as used
from pricing.code_batch as b
where platform.require('promotions.read')
order by b.id desc;

comment on view code_batches is 'The batches of single-use codes, and how many of each are used.';

grant select on code_batches to vitrina_staff;

create function make_codes(
    promotion_id bigint, count integer, prefix text default null, name text default null
)
returns jsonb
language sql
as $$
    select platform.require('promotions.write'), platform.visible('pricing.promotion', promotion_id);
    select case
        when platform.is_repeat(row(promotion_id, count, prefix, name)) then platform.kept_reply()
        else platform.keep_reply(
            jsonb_build_object('id', pricing.make_codes(promotion_id, count, prefix, name))
        )
    end;
$$;

comment on function make_codes is 'Adds a batch of up to 100,000 single-use codes, and gives its id.';

create function export_codes(batch_id bigint)
returns text
language sql
as $$
    select platform.require('promotions.write');
    select pricing.export_codes(platform.visible('pricing.code_batch', batch_id));
$$;

comment on function export_codes is 'The text of a CSV file with a batch''s codes, and which are used.';

create function delete_codes(batch_id bigint)
returns void
language sql
as $$
    select platform.require('promotions.write');
    select pricing.delete_codes(platform.visible('pricing.code_batch', batch_id));
$$;

comment on function delete_codes is 'Withdraws a batch of codes.';

grant execute on function make_codes, export_codes, delete_codes to vitrina_staff;
