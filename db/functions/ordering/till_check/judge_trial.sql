create function ordering.judge_trial(trial ordering.till_trial, sent ordering."order", listed jsonb)
returns text
language sql stable
as $$
    select case
        when jsonb_array_length(listed) > 1 or iiko_import.json_text(taken -> 'number') <> sent.kitchen_number
            then 'DOUBLED'
        when jsonb_path_exists(
            taken, '$.items.** ? (@.product.id == $id && @.amount > 0)',
            jsonb_build_object('id', coalesce(trial.removed_modifier_id::text, ''))
        ) then 'DEFAULT_RESTORED'
        when sent.fee > 0 and trial.till_total = sent.total - sent.fee then 'FEE_MISSING'
        when sent.fee > 0 and trial.till_total > sent.total and not taken @? '$.discounts[*]'
            then 'SECOND_FEE'
        when trial.till_total <> sent.total
            then case when jsonb_path_exists(
                taken, '$.discounts[*] ? (!(@.discountType.id == $ours))',
                jsonb_build_object('ours', coalesce(sent.iiko_discount_type_id::text, ''))
            ) then 'DISCOUNTED' else 'OTHER_TOTAL' end
        when trial.till_total is null or trial.removed_modifier_id is not null and not taken @? '$.items[*]'
            then 'UNKNOWN'
        else 'PASSED'
    end
    from jsonb_extract_path(listed, '0', 'order') taken;
$$;

comment on function ordering.judge_trial is 'Compares a test order with what the till made of it.';
