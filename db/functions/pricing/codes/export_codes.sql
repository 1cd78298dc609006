create function pricing.export_codes(of_batch bigint)
returns text
language sql security definer
set search_path = ''
as $$
    select pricing.lock_own_promotion(b.promotion_id) from pricing.code_batch b where b.id = of_batch;
    select platform.record_action(
        'UPDATE', 'pricing.code_batch', of_batch::text, '{"is_exported": {"before": null, "after": true}}'
    );
    select E'code,used\r\n' || string_agg(c.key || ',' || c.is_used::integer || E'\r\n', '' order by c.key)
    from pricing.code c where c.batch_id = of_batch;
$$;

comment on function pricing.export_codes is
'A batch as CSV. Codes are worth money, so the audit log is told.';

grant execute on function pricing.export_codes to vitrina_staff;
